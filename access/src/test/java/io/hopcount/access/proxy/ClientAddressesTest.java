package io.hopcount.access.proxy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClientAddressesTest {
    private static final byte[] PROXY = {10, 0, 0, 1};
    private static final byte[] CLIENT = {(byte) 203, 0, 113, 9};

    private final ClientAddresses addresses = new ClientAddresses(List.of("10.0.0.0/8", " 172.16.0.0/12", "fd00::/8"));

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            through two proxies | 10.0.0.1     | 203.0.113.9, 10.0.0.7    | 203.0.113.9
            an untrusted peer   | 198.51.100.1 | 203.0.113.9, 10.0.0.7    | 198.51.100.1
            a forged first hop  | 10.0.0.1     | 192.0.2.1, 203.0.113.9   | 203.0.113.9
            end of a range      | 172.31.255.255 | 192.0.2.1, 172.32.0.0  | 172.32.0.0
            all trusted         | 10.0.0.1     | 10.0.0.9,10.0.0.7        | 10.0.0.9
            no header           | 10.0.0.1     |                          | 10.0.0.1
            a port              | 10.0.0.1     | 203.0.113.9:4711         | 203.0.113.9
            brackets            | fd00::1      | [2001:db8::1]:4711       | 2001:db8::1
            a zone              | fd00::1      | fe80::1%eth9             | fe80::1
            mapped              | 10.0.0.1     | 203.0.113.9, ::ffff:10.0.0.7 | 203.0.113.9
            empty entries       | 10.0.0.1     | ,203.0.113.9, ,          | 203.0.113.9
            a word              | 10.0.0.1     | 192.0.2.1, unknown, 10.0.0.7 | 10.0.0.7
            nearly an address   | 10.0.0.1     | 203.0.113.256            | 10.0.0.1
            """)
    void findsTheClient(String label, String peer, String header, String client) throws UnknownHostException {
        assertThat(addresses.client(bytes(peer), header)).as(label).isEqualTo(bytes(client));
    }

    @Test
    void readsSeveralHeadersAsOneAndUnmapsThePeer() {
        byte[] mappedProxy = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, 10, 0, 0, 1};
        assertThat(addresses.client(mappedProxy, List.of("192.0.2.1", "203.0.113.9", "10.0.0.7")))
                .isEqualTo(CLIENT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"proxy", "10.0.0.0/33", "10.0.0/8", "10.0.0.0/"})
    void namesTheSettingWhenARangeIsWrong(String range) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ClientAddresses(List.of(range)))
                .withMessageContaining("HOPCOUNT_TRUSTED_PROXIES");
    }

    @Property(seed = "1")
    void nothingThatTheClientWritesCounts(
            @ForAll @Chars({'1', '0', 'f', '.', ':', '[', ']', ',', ' ', '%'}) String text) {
        assertThat(addresses.client(PROXY, text + ", 203.0.113.9")).isEqualTo(CLIENT);
        assertThat(addresses.client(PROXY, text).length).isIn(4, 16);
    }

    private static byte[] bytes(String literal) throws UnknownHostException {
        return InetAddress.getAllByName(literal)[0].getAddress();
    }
}
