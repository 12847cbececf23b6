package io.hopcount.standalone.servers;

import static java.util.stream.Collectors.joining;
import static org.apache.kafka.common.acl.AclPermissionType.ALLOW;
import static org.apache.kafka.common.acl.AclPermissionType.DENY;
import static org.apache.kafka.common.resource.PatternType.LITERAL;
import static org.apache.kafka.common.resource.PatternType.PREFIXED;
import static org.apache.kafka.common.resource.ResourceType.GROUP;
import static org.apache.kafka.common.resource.ResourceType.TOPIC;

import io.hopcount.schemas.click.CountingTopics;
import io.hopcount.schemas.topic.Topics;
import io.hopcount.standalone.host.DataFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.ResourcePattern;

/** Analysts read the public topics, in any consumer group but the product's own, and can do nothing else. */
record KafkaAnalyst(KafkaLogin login) {
    private static final List<String> PUBLIC_TOPICS =
            List.of(Topics.CLICKS, Topics.LINK_EVENTS, CountingTopics.LINK_TOTALS);
    private static final String PRODUCT_GROUP_PREFIX = "hopcount";

    void grant(Admin admin) throws ExecutionException, InterruptedException {
        List<AclBinding> rules = new ArrayList<>();
        for (String topic : PUBLIC_TOPICS) {
            rules.add(rule(ALLOW, AclOperation.READ, new ResourcePattern(TOPIC, topic, LITERAL)));
        }
        rules.add(rule(ALLOW, AclOperation.READ, new ResourcePattern(GROUP, "*", LITERAL)));
        rules.add(rule(DENY, AclOperation.ALL, new ResourcePattern(GROUP, PRODUCT_GROUP_PREFIX, PREFIXED)));
        admin.createAcls(rules).all().get();
    }

    private AclBinding rule(AclPermissionType permission, AclOperation operation, ResourcePattern resource) {
        return new AclBinding(resource, new AccessControlEntry(login.principal(), "*", operation, permission));
    }

    void writeFiles(DataFolder folder) throws IOException {
        folder.write(AnalystFiles.KCAT, consumerFile(login.forKcat()));
        folder.write(AnalystFiles.KAFKA_CLIENT, consumerFile(login.forJava()));
    }

    private static String consumerFile(Map<String, String> settings) {
        return settings.entrySet().stream()
                        .map(setting -> setting.getKey() + "=" + setting.getValue() + "\n")
                        .collect(joining())
                + "# Without this, a click that was shipped again after a crash is read twice.\n"
                + "isolation.level=read_committed\n";
    }
}
