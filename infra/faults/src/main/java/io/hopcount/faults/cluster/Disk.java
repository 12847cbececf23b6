package io.hopcount.faults.cluster;

import io.hopcount.standalone.host.Programs;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A file system of one process's own, in memory, so that it can be filled to the last byte. */
public record Disk(Path root) {

    private static final String SIZE = "2g";
    private static final int LAST_BYTES = 1 << 20;

    static Disk mount(Path root) throws IOException, InterruptedException {
        Files.createDirectories(root);
        Programs.run(List.of("mount", "-t", "tmpfs", "-o", "mode=700,size=" + SIZE, "disk", root.toString()));
        return new Disk(root);
    }

    /** Shrinks the disk to about what it holds, which is quicker than writing it full, and takes the rest. */
    public void fill() throws InterruptedException {
        Wait.until(root + " has shrunk", () -> {
            var store = Files.getFileStore(root);
            resize(Long.toString(store.getTotalSpace() - store.getUnallocatedSpace() + LAST_BYTES));
            return true;
        });
        Wait.until(root + " is full", () -> {
            try (OutputStream out = Files.newOutputStream(filler())) {
                while (true) {
                    out.write(new byte[4096]);
                }
            } catch (IOException full) {
                return Files.getFileStore(root).getUsableSpace() == 0;
            }
        });
    }

    public void free() throws IOException, InterruptedException {
        resize(SIZE);
        Files.delete(filler());
    }

    void wipe() throws IOException, InterruptedException {
        Programs.run(List.of("umount", root.toString()));
        mount(root);
    }

    private void resize(String size) throws IOException, InterruptedException {
        Programs.run(List.of("mount", "-o", "remount,size=" + size, root.toString()));
    }

    private Path filler() {
        return root.resolve("filler");
    }
}
