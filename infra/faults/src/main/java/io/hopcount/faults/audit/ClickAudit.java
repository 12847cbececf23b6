package io.hopcount.faults.audit;

import io.hopcount.faults.cluster.Cluster;
import io.hopcount.faults.load.Findings;
import io.hopcount.faults.load.Load;
import io.hopcount.faults.load.Visits;
import io.hopcount.schemas.click.CountingTopics;
import io.hopcount.schemas.topic.Topics;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Each redirect that was sent is counted once, or reported as dropped, and every view has the same numbers. */
public final class ClickAudit {

    /**
     * @param redirects that clients received
     * @param dropped as the statistics report them
     * @param unansweredCounted requests that were counted although their answer reached nobody
     */
    public record Result(long redirects, long dropped, long unansweredCounted) {}

    private final Cluster cluster;
    private final Load load;
    private final Findings findings;
    private final TopicTail topics;
    private final long droppedBefore;

    /** To be made before the first fault. */
    public ClickAudit(Cluster cluster, Load load, Instant since) throws InterruptedException {
        this.cluster = cluster;
        this.load = load;
        this.findings = load.findings;
        this.topics = new TopicTail(cluster.kafka, since, load.workspaceId);
        this.droppedBefore = load.api.read("/stats").required("droppedClicks").asLong();
    }

    /** It waits for nothing but {@code countedThrough}, so that is checked too. */
    public Result run(boolean mayDrop) throws InterruptedException {
        load.awaitCountedThrough(Instant.now());
        JsonNode stats = load.api.read("/stats");
        List<JsonNode> clicks = topics.read(Topics.CLICKS);
        long dropped = stats.required("droppedClicks").asLong() - droppedBefore;
        findings.require(mayDrop || dropped == 0, "only a full journal drops clicks", dropped + " were dropped");
        compareViews(stats, clicks);
        return compareVisits(clicks, dropped);
    }

    private Result compareVisits(List<JsonNode> clicks, long dropped) {
        findings.require(countBy("id", clicks).size() == clicks.size(), "a click's id is unique", "Some ids repeat");
        Map<String, Long> counts = countBy("utmCampaign", clicks);
        long redirects = 0;
        long missing = 0;
        long unansweredCounted = 0;
        long unansweredUncounted = 0;
        for (Map.Entry<String, Visits.Visit> each : load.visits.byCampaign().entrySet()) {
            Visits.Visit visit = each.getValue();
            long due = visit.redirected() ? 1 : 0;
            long extra = counts.getOrDefault(each.getKey(), 0L) - due;
            findings.require(
                    extra <= visit.unanswered(),
                    "no request is counted twice",
                    each + " has " + (due + extra) + " clicks");
            redirects += due;
            missing += Math.max(0, -extra);
            unansweredCounted += Math.max(0, extra);
            unansweredUncounted += visit.unanswered() - Math.max(0, extra);
        }
        findings.require(
                load.visits.byCampaign().keySet().containsAll(counts.keySet()),
                "every click is of a visit",
                "One is not");
        findings.require(
                missing <= dropped && dropped <= missing + unansweredUncounted,
                "a redirect that was sent is counted, or reported as dropped",
                missing + " are missing, and " + dropped + " reported");
        return new Result(redirects, dropped, unansweredCounted);
    }

    private void compareViews(JsonNode stats, List<JsonNode> clicks) throws InterruptedException {
        String promise = "every view has the same numbers";
        findings.require(
                total(stats) == clicks.size(), promise, "/stats has " + total(stats) + ", the topic " + clicks.size());
        long people = clicks.stream()
                .filter(click -> !click.required("bot").asBoolean())
                .map(click -> click.required("visitor").asString())
                .distinct()
                .count();
        findings.require(
                stats.required("visitors").asLong() == people,
                promise,
                "The topic has " + people + " visitors, /stats " + stats.required("visitors"));

        Map<String, Long> byLink = countBy("linkId", clicks);
        Map<String, Long> totals = new HashMap<>();
        topics.read(CountingTopics.LINK_TOTALS)
                .forEach(link -> totals.put(link.required("linkId").asString(), total(link)));
        findings.require(totals.equals(byLink), promise, "link-totals differs from clicks");

        Map<String, Long> reported = new HashMap<>();
        cluster.postgres.as("hopcount_analyst").sql("""
                        select link_id::text, sum(clicks + bots) from clicks join links using (link_id, workspace_id)
                        where workspace_id = ?::uuid group by 1""").param(load.workspaceId).query(row -> {
            reported.put(row.getString(1), row.getLong(2));
        });
        findings.require(reported.equals(byLink), promise, "The analysts' view differs from clicks");
    }

    private static long total(JsonNode counts) {
        return counts.required("clicks").asLong() + counts.required("bots").asLong();
    }

    private static Map<String, Long> countBy(String field, List<JsonNode> clicks) {
        return clicks.stream()
                .collect(Collectors.groupingBy(click -> click.required(field).asString(), Collectors.counting()));
    }
}
