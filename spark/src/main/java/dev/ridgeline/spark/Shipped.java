package dev.ridgeline.spark;

import dev.ridgeline.model.Model;
import dev.ridgeline.store.ModelFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** A model on its way to the executors, as its file. Each executor reads it once. */
final class Shipped implements Serializable {
    private static final long serialVersionUID = 1;

    private final byte[] file;
    private transient volatile @Nullable Model model;

    private Shipped(byte[] file) {
        this.file = file;
    }

    static Broadcast<Shipped> broadcast(Model model, SparkSession spark) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ModelFile.write(model, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return JavaSparkContext.fromSparkContext(spark.sparkContext()).broadcast(new Shipped(file.toByteArray()));
    }

    Model model() {
        Model known = model;
        if (known == null) {
            try {
                known = ModelFile.read(new ByteArrayInputStream(file));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            model = known;
        }
        return known;
    }
}
