package dev.ridgeline.bench;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * One feature at one size.
 *
 * @param library the work as a call; null if the feature has none
 * @param command the command's arguments for the same work; empty if it has none
 * @param peer a script and its arguments; empty if there is no peer
 */
record Job(String feature, int size, @Nullable Callable<?> library, List<Object> command, List<Object> peer) {}
