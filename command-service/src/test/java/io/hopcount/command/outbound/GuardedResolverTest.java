package io.hopcount.command.outbound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.util.NetUtil;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only the resolver is asked, and its look-up is fake, so no connection is tried. */
class GuardedResolverTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "127.0.0.1",
                "127.255.0.9",
                "10.1.2.3",
                "172.16.0.1",
                "172.31.255.255",
                "192.168.1.1",
                "169.254.7.7",
                "100.64.0.1",
                "192.0.0.8",
                "198.19.0.1",
                "203.0.113.9",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "fe80::1",
                "fec0::1",
                "fd00::1",
                "ff02::1",
                "2001:db8::1",
                "::ffff:10.0.0.1",
                "::10.0.0.1",
                "::ffff:0:a00:1",
                "64:ff9b::7f00:1",
                "64:ff9b:1::1",
                "2002:a00:1::1",
                "2001:0:1::1",
                "2a00:1::5efe:a00:1",
                "2a00:1::200:5efe:a00:1"
            })
    void refusesWhatIsNotPublic(String address) {
        assertThatThrownBy(() -> resolver(List.of(), address).resolve("name.test", 443))
                .isInstanceOf(GuardedResolver.NotPublic.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9.255.255.255",
                "11.0.0.0",
                "172.15.255.255",
                "172.32.0.0",
                "100.128.0.0",
                "2a00:1::1",
                "64:ff9b::b00:1"
            })
    void permitsPublicAddresses(String address) throws UnknownHostException {
        assertThat(resolver(List.of(), address).resolve("name.test")).containsExactly(literal(address));
    }

    @Test
    void ofAMixedAnswerOnlyThePublicAddressesAreOffered() throws UnknownHostException {
        assertThat(resolver(List.of(), "10.0.0.1", "11.0.0.1", "::1").resolve("name.test"))
                .containsExactly(literal("11.0.0.1"));
    }

    @Test
    void theOperatorAllowsARangeAndNoMore() throws UnknownHostException {
        assertThat(resolver(List.of("10.1.0.0/16"), "10.2.0.1", "10.1.0.1").resolve("name.test"))
                .containsExactly(literal("10.1.0.1"));
        assertThatThrownBy(() -> new AddressPolicy(List.of("intranet")))
                .hasMessageContaining("HOPCOUNT_OUTBOUND_ALLOWED_RANGES");
    }

    @Test
    void anAddressInsideIpv6IsJudgedAsItself() throws UnknownHostException {
        var policy = new AddressPolicy(List.of());
        var random = new Random(5);
        for (int i = 0; i < 2000; i++) {
            byte[] mapped = new byte[16];
            ByteBuffer.wrap(mapped).putShort(10, (short) -1).putInt(12, random.nextInt());
            InetAddress plain = InetAddress.getByAddress(Arrays.copyOfRange(mapped, 12, 16));
            byte[] translated = ByteBuffer.allocate(16)
                    .putInt(0x64ff9b)
                    .put(12, plain.getAddress())
                    .array();
            assertThat(policy.test(Inet6Address.getByAddress(null, mapped, 0))).isEqualTo(policy.test(plain));
            assertThat(policy.test(InetAddress.getByAddress(translated))).isEqualTo(policy.test(plain));
        }
    }

    private static GuardedResolver resolver(List<String> allowed, String... answer) {
        return new GuardedResolver(
                host -> Arrays.stream(answer).map(GuardedResolverTest::literal).toArray(InetAddress[]::new),
                new AddressPolicy(allowed));
    }

    private static InetAddress literal(String text) {
        return NetUtil.createInetAddressFromIpAddressString(text);
    }
}
