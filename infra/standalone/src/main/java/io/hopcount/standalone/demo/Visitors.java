package io.hopcount.standalone.demo;

import io.hopcount.schemas.click.Click;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Makes up who clicked. */
final class Visitors {
    private static final double BOT_SHARE = 0.06;
    private static final double SCAN_SHARE = 0.6;

    /** Country, language and cities. */
    private static final Weighted<List<String>> PLACES = Weighted.table("""
            US | en | New York | Seattle | Chicago | Austin
            DE | de | Berlin | Hamburg | Munich
            GB | en | London | Manchester
            IN | en | Bengaluru | Mumbai | Kolkata
            FR | fr | Paris | Lyon
            JP | ja | Tokyo | Kyoto
            CA | en | Toronto | Vancouver
            BR | pt | São Paulo
            NL | nl | Amsterdam
            AU | en | Sydney | Melbourne
            ES | es | Madrid
            PL | pl | Warsaw
            IT | it | Milan
            SE | sv | Stockholm
            MX | es | Mexico City
            TR | tr | Istanbul
            KR | ko | Seoul
            ID | id | Jakarta
            ZA | en | Cape Town
            KE | sw | Nairobi
            AR | es | Buenos Aires
            EG | ar | Cairo
            NP | ne | Kathmandu
            NZ | en | Auckland
               |    |
            """);
    /** Device, browser and system. */
    private static final Weighted<List<String>> AGENTS = Weighted.table("""
            mobile  | Safari | iOS
            desktop | Chrome | Windows
            mobile  | Chrome | Android
            desktop | Safari | macOS
            mobile  | Instagram | iOS
            desktop | Chrome | macOS
            desktop | Edge | Windows
            desktop | Firefox | Windows
            tablet  | Safari | iOS
            mobile  | Samsung Internet | Android
            mobile  | Facebook | Android
            desktop | Firefox | Linux
            """);
    /** Referrer, channel, and UTM source and medium. */
    private static final Weighted<List<String>> SOURCES = Weighted.table("""
                             | direct | |
            google.com       | search | |
            instagram.com    | social | instagram | social
            mail.google.com  | email  | newsletter | email
            facebook.com     | social | facebook | paid
            linkedin.com     | social | |
            reddit.com       | social | |
            blog.example.org | other  | partner | referral
            duckduckgo.com   | search | |
            youtube.com      | social | youtube | video
            bing.com         | search | |
            news.example.net | other  | |
            forum.example.com | other | |
            """);

    private static final List<String> BOT = List.of("bot", "", "");
    private static final List<String> DIRECT = List.of("", "direct", "", "");
    private static final List<String> CAMPAIGNS =
            List.of("winter-warmers", "spring-harvest", "iced-summer", "autumn-spice");

    private Visitors() {}

    /** The same visitor number always gives the same person. */
    static Click click(String id, Instant time, UUID workspaceId, DemoLink link, long visitor) {
        SplittableRandom random = new SplittableRandom(visitor);
        boolean bot = random.nextDouble() < BOT_SHARE;
        boolean scan = !bot && link.printed() && random.nextDouble() < SCAN_SHARE;
        List<String> place = PLACES.draw(random);
        List<String> agent = bot ? BOT : AGENTS.draw(random);
        List<String> source = bot || scan ? DIRECT : SOURCES.draw(random);
        int season = time.atOffset(ZoneOffset.UTC).getMonthValue() % 12 / 3;
        return new Click(
                id,
                time,
                link.id(),
                workspaceId,
                HexFormat.of().toHexDigits(visitor),
                bot,
                cell(place, 0),
                cell(place, random.nextInt(2, place.size())),
                cell(agent, 0),
                cell(agent, 1),
                cell(agent, 2),
                cell(source, 0),
                source.get(1),
                bot ? null : cell(place, 1),
                cell(source, 2),
                cell(source, 3),
                source.get(2).isEmpty() ? null : CAMPAIGNS.get(season),
                scan ? "qr" : "link",
                link.variants().isEmpty()
                        ? null
                        : link.variants().get(random.nextInt(link.variants().size())));
    }

    private static @Nullable String cell(List<String> row, int index) {
        return row.get(index).isEmpty() ? null : row.get(index);
    }
}
