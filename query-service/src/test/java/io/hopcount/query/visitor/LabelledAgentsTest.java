package io.hopcount.query.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Measures against -Dagents=FOLDER, which holds agents-bots.txt and agents-people.tsv (the agent first). */
@EnabledIfSystemProperty(named = "agents", matches = ".+")
class LabelledAgentsTest {
    private final Agents agents = new Agents();

    @Test
    void catchesBots() throws IOException {
        List<String> bots = lines("agents-bots.txt");
        assertThat(share("bots", bots, true)).isGreaterThanOrEqualTo(0.98);
    }

    @Test
    void letsPeopleThrough() throws IOException {
        List<String> people = lines("agents-people.tsv").stream()
                .skip(1)
                .map(line -> line.split("\t", 2)[0])
                .toList();
        assertThat(share("people", people, false)).isGreaterThanOrEqualTo(0.99);
    }

    private double share(String kind, List<String> examples, boolean bot) {
        long right = examples.stream()
                .filter(agent -> agents.classify(agent).bot() == bot)
                .count();
        System.out.println(right + " of " + examples.size() + " " + kind);
        return (double) right / examples.size();
    }

    private static List<String> lines(String file) throws IOException {
        return Files.readAllLines(Path.of(System.getProperty("agents"), file));
    }
}
