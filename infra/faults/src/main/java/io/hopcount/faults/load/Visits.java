package io.hopcount.faults.load;

import io.hopcount.faults.cluster.Http;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Every visit that was made. Each carries its number as its campaign, so that its clicks can be found. */
public final class Visits {

    /** Long enough that its bytes do not turn up by chance. */
    public static final String ADDRESS_PREFIX = "2001:db8:5eed:fa17:c11c:7e57:ab1e:";

    static final String BROWSER = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
    private static final int PEOPLE = 200;

    /**
     * @param redirected the client got a redirect, which must be counted
     * @param unanswered requests that a node may have read and whose answer reached nobody; each may be counted
     */
    public record Visit(KnownLink link, boolean redirected, int unanswered) {}

    private final Map<String, Visit> byCampaign = new ConcurrentHashMap<>();
    private final AtomicInteger numbers = new AtomicInteger();

    Http.Reply visit(String server, KnownLink link, String agent) throws InterruptedException {
        int number = numbers.incrementAndGet();
        String campaign = "visit-" + number;
        Http.Reply reply = Http.get(
                server + "/" + link.code + "?utm_campaign=" + campaign,
                "User-Agent",
                agent,
                "X-Forwarded-For",
                ADDRESS_PREFIX + number % PEOPLE);
        // The gateway answers 503 when its last request, too, got no answer.
        boolean lost = reply.status() == Http.NO_ANSWER
                || (reply.status() == 503 && !reply.nodes().isEmpty());
        int retries = Math.max(0, reply.nodes().size() - 1);
        byCampaign.put(campaign, new Visit(link, reply.status() == 302, retries + (lost ? 1 : 0)));
        return reply;
    }

    public Map<String, Visit> byCampaign() {
        return byCampaign;
    }
}
