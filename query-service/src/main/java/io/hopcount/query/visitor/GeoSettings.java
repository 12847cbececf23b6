package io.hopcount.query.visitor;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param geoDatabase the path of an .mmdb file; when empty, the bundled country file is used */
@ConfigurationProperties("hopcount")
record GeoSettings(@DefaultValue("") String geoDatabase) {}
