package io.hopcount.command.code;

import org.bouncycastle.crypto.fpe.FPEFF1Engine;
import org.bouncycastle.crypto.params.FPEParameters;
import org.bouncycastle.crypto.params.KeyParameter;

/** Gives each counter value its own seven Base58 characters, by FF1 (NIST SP 800-38G). Not for concurrent use. */
final class CodePermutation {
    private static final String ALPHABET = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";
    private static final int LENGTH = 7;

    private final FPEFF1Engine ff1 = new FPEFF1Engine();

    CodePermutation(byte[] secret) {
        ff1.init(true, new FPEParameters(new KeyParameter(secret), ALPHABET.length(), new byte[0]));
    }

    String code(long counter) {
        byte[] digits = new byte[LENGTH];
        long rest = counter;
        for (int i = LENGTH - 1; i >= 0; i--) {
            digits[i] = (byte) (rest % ALPHABET.length());
            rest /= ALPHABET.length();
        }
        if (rest != 0 || counter < 0) {
            throw new IllegalStateException("The code counter is out of range: " + counter);
        }
        ff1.processBlock(digits, 0, LENGTH, digits, 0);
        var code = new StringBuilder(LENGTH);
        for (byte digit : digits) {
            code.append(ALPHABET.charAt(digit));
        }
        return code.toString();
    }
}
