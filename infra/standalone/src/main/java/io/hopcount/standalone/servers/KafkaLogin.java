package io.hopcount.standalone.servers;

import java.util.LinkedHashMap;
import java.util.Map;

/** One SASL user of the embedded broker, as Java clients and as kcat spell it. */
record KafkaLogin(String address, String user, String password) {
    static final String MODULE = "org.apache.kafka.common.security.plain.PlainLoginModule required";

    String principal() {
        return "User:" + user;
    }

    String jaasOptions() {
        return "username=\"%s\" password=\"%s\"".formatted(user, password);
    }

    Map<String, String> forJava() {
        Map<String, String> settings = common();
        settings.put("sasl.jaas.config", MODULE + " " + jaasOptions() + ";");
        return settings;
    }

    Map<String, String> forKcat() {
        Map<String, String> settings = common();
        settings.put("sasl.username", user);
        settings.put("sasl.password", password);
        return settings;
    }

    private Map<String, String> common() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("bootstrap.servers", address);
        settings.put("security.protocol", "SASL_PLAINTEXT");
        settings.put("sasl.mechanism", "PLAIN");
        return settings;
    }
}
