package io.hopcount.standalone.demo;

import io.hopcount.command.link.LinkCommand;
import io.hopcount.command.link.LinkRequest;
import io.hopcount.command.store.LinkStore;
import io.hopcount.schemas.link.Origin;
import io.hopcount.schemas.link.Settings;
import io.hopcount.schemas.link.Utm;
import io.hopcount.schemas.redirect.CodeKey;
import io.hopcount.schemas.redirect.Variant;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** The links of a made-up tea shop, most popular first. */
final class DemoLinks {
    /** Code, title and tags. Past the end of the list, the titles come round again with generated codes. */
    private static final List<String> ROWS = """
            shop|Shop front|evergreen,product
            app|Get the app|evergreen,product
            menu|Tea room menu|evergreen,print
            starter-kit|Starter kit offer|campaign,product
            newsletter|Join the newsletter|evergreen,email
            matcha|How to whisk matcha|blog
            sale|Clearance sale|campaign
            bio|Links in our bio|social
            cold-brew|Cold brew in three steps|blog,social
            gift-cards|Gift cards|product
            tasting|Book a tasting|events,print
            podcast|The Second Steep, our podcast|social
            harvest|First flush has arrived|campaign,email
            jobs|Work with us|company
            kettles|Five kettles compared|blog,product
            refer|Refer a friend|campaign,email
            help|Help centre|support
            wholesale|Wholesale price list|company
            festival|Meet us at the tea festival|events,social
            oolong|A short guide to oolong|blog
            survey|Two-minute customer survey|email
            returns|Returns and refunds|support
            poster|Window poster|print,campaign
            webinar|Webinar: water matters|events,email
            subscription|Tea of the month|product,campaign
            press|Press kit|company
            recipes|Baking with tea|blog,social
            stores|Find a store|evergreen
            giveaway|Teapot giveaway|campaign,social
            shipping|Shipping times|support
            report|Our sourcing report|company,blog
            flyer|Market flyer|print
            careers-fair|Careers fair|events,company
            caffeine|How much caffeine is in tea?|blog
            status|Service status|support
            feedback|Leave feedback|
            """.lines().toList();

    private static final List<String> HOSTS = List.of("shop.example.com", "www.example.org", "blog.example.net");
    private static final int OLD_LINKS = 3;

    private DemoLinks() {}

    /** The first few are as old as the year, and the others start at scattered times in it. */
    static LinkRequest request(UUID workspaceId, int rank, Instant yearStart) {
        String[] row = ROWS.get(rank % ROWS.size()).split("\\|", -1);
        boolean listed = rank < ROWS.size();
        String url = "https://" + HOSTS.get(rank % HOSTS.size()) + "/" + row[0] + (listed ? "" : "/" + rank);
        List<String> tags = row[2].isEmpty() ? List.of() : List.of(row[2].split(",", -1));
        List<Variant> variants = row[0].equals("starter-kit")
                ? List.of(new Variant("A", url, 1), new Variant("B", url + "?layout=b", 1))
                : List.of();
        Settings settings = new Settings(
                url,
                listed ? row[1] : row[1] + " " + (rank / ROWS.size() + 1),
                tags,
                "Synthetic demo data.",
                null,
                null,
                null,
                null,
                null,
                null,
                List.of(),
                variants,
                Utm.NONE,
                true,
                Settings.DEFAULT_REDIRECT_STATUS);
        Duration wait = rank < OLD_LINKS ? Duration.ZERO : Duration.ofMinutes(rank * 197_003L % (360 * 24 * 60));
        Origin origin = new Origin(yearStart.plus(wait), 0, null);
        return LinkStore.creation(
                workspaceId,
                "demo",
                new LinkCommand.Create(
                        CodeKey.DEFAULT_DOMAIN,
                        listed ? row[0] : null,
                        List.of(),
                        settings,
                        null,
                        true,
                        false,
                        false,
                        origin));
    }
}
