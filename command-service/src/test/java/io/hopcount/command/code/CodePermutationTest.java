package io.hopcount.command.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CodePermutationTest {
    private static final long CODES = 2_207_984_167_552L; // 58^7

    private final CodePermutation permutation = new CodePermutation(secret(1));

    @Test
    void neighbouringCountersGetDistinctCodesThatShareNoPrefix() {
        var codes = LongStream.range(0, 5000).mapToObj(permutation::code).toList();

        assertThat(codes).doesNotHaveDuplicates().allMatch(code -> code.matches("[1-9A-HJ-NP-Za-km-z]{7}"));
        assertThat(codes.stream().map(code -> code.charAt(0)).distinct()).hasSize(58);
    }

    @Test
    void theSecretChoosesThePermutation() {
        assertThat(permutation.code(42))
                .isEqualTo(new CodePermutation(secret(1)).code(42))
                .isNotEqualTo(new CodePermutation(secret(2)).code(42));
    }

    @Test
    void theCounterDoesNotWrapAround() {
        assertThat(permutation.code(CODES - 1)).hasSize(7);
        assertThatThrownBy(() -> permutation.code(CODES)).isInstanceOf(IllegalStateException.class);
    }

    private static byte[] secret(int filler) {
        byte[] secret = new byte[32];
        Arrays.fill(secret, (byte) filler);
        return secret;
    }
}
