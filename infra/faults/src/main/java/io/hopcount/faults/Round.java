package io.hopcount.faults;

import io.hopcount.faults.fault.Fault;
import io.hopcount.faults.load.Load;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Faults that overlap in time. */
record Round(List<Fault> faults) {

    /** Seeds lead with every fault in turn, and the seed picks a second one to overlap each. */
    static List<Round> of(long seed, int count, Random random) {
        List<Fault> all = List.of(Fault.values());
        List<Round> rounds = new ArrayList<>();
        for (int round = 0; round < count; round++) {
            Fault lead = all.get(Math.floorMod(seed - 1 + round * (all.size() / 2L), all.size()));
            List<Fault> seconds = all.stream()
                    .filter(other -> !other.isLong() && other.canOverlap(lead))
                    .toList();
            rounds.add(new Round(seconds.isEmpty() ? List.of(lead) : List.of(lead, Load.any(seconds, random))));
        }
        return rounds;
    }

    /** From names joined by plus signs. */
    static Round parse(String names) {
        List<Fault> faults = Stream.of(names.split("\\+"))
                .map(name -> Stream.of(Fault.values())
                        .filter(fault -> fault.toString().equals(name))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("The faults are " + List.of(Fault.values()))))
                .toList();
        if (faults.stream()
                .anyMatch(one ->
                        faults.stream().filter(other -> !one.canOverlap(other)).count() > 1)) {
            throw new IllegalArgumentException("These break the same part, so they cannot overlap: " + names);
        }
        return new Round(faults);
    }
}
