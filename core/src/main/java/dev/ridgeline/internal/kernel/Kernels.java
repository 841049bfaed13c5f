package dev.ridgeline.internal.kernel;

/** Chooses the kernel, once. */
final class Kernels {
    private Kernels() {}

    static Kernel best() {
        if (!Arithmetic.FUSED
                || Boolean.getBoolean(Kernel.SCALAR_PROPERTY)
                || ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            return new ScalarKernel();
        }
        try {
            // By name, so that a JVM without the module never links against it.
            return Class.forName("dev.ridgeline.internal.kernel.VectorKernel")
                    .asSubclass(Kernel.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the vector kernel is missing from this build", e);
        }
    }
}
