package io.hopcount.faults.fault;

import io.hopcount.faults.cluster.Cluster;
import io.hopcount.faults.cluster.Member;
import io.hopcount.faults.cluster.Service;
import io.hopcount.faults.cluster.Wait;
import io.hopcount.faults.load.Load;
import java.util.List;
import java.util.Random;

/** One fault's view of a run, with the moves that several faults share. */
public record Scene(Cluster cluster, Load load, Random random) {

    <T> T any(List<T> choices) {
        return Load.any(choices, random);
    }

    /** Lets a fault last for a while. */
    void last(int leastSeconds, int mostSeconds) throws InterruptedException {
        Thread.sleep(random.nextLong(leastSeconds * 1000L, mostSeconds * 1000L + 1));
    }

    String kill(Member member) throws Exception {
        member.kill();
        last(0, 3);
        member.start();
        return member + " ended with status 137";
    }

    String pause(Member member, int leastSeconds, int mostSeconds) throws Exception {
        member.pause();
        last(leastSeconds, mostSeconds);
        member.resume();
        return member + " was stopped by SIGSTOP";
    }

    void awaitWrites(int count) throws InterruptedException {
        long before = load.writer.acknowledged();
        Wait.until(count + " more writes are acknowledged", () -> load.writer.acknowledged() >= before + count);
    }

    /** Waits until a query node has answered so many more visits, and returns how many it has. */
    long awaitAnswers(Service node, int count) throws InterruptedException {
        var watch = load.nodes.get(cluster.queries.indexOf(node));
        long before = watch.answers();
        Wait.until(node + " answers visits", () -> watch.answers() >= before + count);
        return watch.answers() - before;
    }
}
