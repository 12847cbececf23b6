package io.hopcount.standalone.servers;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.host.Programs;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.util.FileSystemUtils;
import org.tukaani.xz.XZInputStream;

/** Unpacks the servers' programs from the class path, once for each version. */
public final class BundledPrograms {
    private static final boolean ON_ARM = "aarch64".equals(System.getProperty("os.arch"));
    private static final String SYSTEM = Programs.ON_MAC ? "darwin" : "linux";

    private BundledPrograms() {}

    /** Returns the folder that holds initdb and postgres. */
    public static Path postgres(Path programs) throws IOException {
        Resource archive = bundled("postgres-" + SYSTEM + "-" + (ON_ARM ? "arm_64" : "x86_64") + ".txz");
        return unpackOnce(programs, archive, BundledPrograms::untar).resolve("bin");
    }

    public static Path redis(Path programs) throws IOException {
        String version = ON_ARM && !Programs.ON_MAC ? "6.2.7" : "6.2.6-v5";
        Resource program = bundled("redis-server-" + version + "-" + SYSTEM + "-" + (ON_ARM ? "arm64" : "amd64"));
        return unpackOnce(programs, program, (in, folder) -> install(in, folder.resolve("redis-server")))
                .resolve("redis-server");
    }

    private static Resource bundled(String name) {
        Resource resource = new ClassPathResource(name);
        if (!resource.exists()) {
            throw new CannotRun(
                    "This build was made for another platform and lacks " + name + "; build Hopcount on this machine.");
        }
        return resource;
    }

    private static Path unpackOnce(Path programs, Resource resource, Unpacker unpacker) throws IOException {
        // The archive's name has no version in it, so its length tells one from the next.
        Path folder = programs.resolve(resource.getFilename() + "-" + resource.contentLength());
        if (!Files.exists(folder)) {
            Path draft = Path.of(folder + ".new");
            FileSystemUtils.deleteRecursively(draft);
            try (InputStream in = new BufferedInputStream(resource.getInputStream())) {
                unpacker.unpack(in, draft);
            }
            Files.move(draft, folder, ATOMIC_MOVE);
        }
        return folder;
    }

    private static void untar(InputStream in, Path folder) throws IOException {
        TarArchiveInputStream tar = new TarArchiveInputStream(new XZInputStream(in));
        for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
            Path file = entry.resolveIn(folder);
            if (entry.isSymbolicLink()) {
                Files.createSymbolicLink(withParent(file), Path.of(entry.getLinkName()));
            } else if (!entry.isDirectory()) {
                install(tar, file);
            }
        }
    }

    private static void install(InputStream in, Path file) throws IOException {
        Files.copy(in, withParent(file));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private static Path withParent(Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return file;
    }

    private interface Unpacker {
        void unpack(InputStream in, Path folder) throws IOException;
    }
}
