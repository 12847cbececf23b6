package io.hopcount.query.visitor;

import java.nio.file.Path;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param geoDatabase the path of an .mmdb file; when empty, the bundled country file is used */
@ConfigurationProperties("hopcount")
record GeoSettings(
        @DefaultValue("data") String dataDir,
        @DefaultValue("") String geoDatabase) {
    Path bundledCopy() {
        return Path.of(dataDir, "geo", "dbip-country.mmdb");
    }
}
