package io.hopcount.standalone.servers;

import io.hopcount.standalone.host.DataFolder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * The settings under {@code hopcount} that are needed before Spring starts.
 *
 * @param postgresPort if absent, a free one that is then kept
 * @param programsDir where the bundled Postgres and Redis are unpacked; if absent, in the data folder
 */
public record ServerSettings(
        @DefaultValue("9092") int kafkaPort,
        @Nullable Integer postgresPort,
        @DefaultValue("128MB") DataSize postgresMemory,
        @DefaultValue("64MB") DataSize redisMemory,
        @Nullable String programsDir) {

    static ServerSettings of(Binder binder) {
        return binder.bindOrCreate("hopcount", ServerSettings.class);
    }

    Path programs(DataFolder folder) {
        return programsDir == null
                ? folder.resolve("programs")
                : Path.of(programsDir).toAbsolutePath();
    }
}
