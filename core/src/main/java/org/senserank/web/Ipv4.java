package org.senserank.web;

import com.google.common.net.InetAddresses;
import com.google.common.primitives.Longs;
import org.jspecify.annotations.Nullable;

/** The URL standard's IPv4 parser: {@code 0x7f.1} and {@code 2130706433} are {@code 127.0.0.1}. */
final class Ipv4 {
  private static final int BYTES = 4;

  private Ipv4() {}

  /** The host in dotted decimals if it is an IPv4 address, and otherwise as it is. */
  static String normalise(String host) {
    if (host.charAt(0) < '0' || host.charAt(0) > '9') {
      return host;
    }
    String[] parts = host.split("\\.", -1);
    if (parts.length > BYTES) {
      return host;
    }
    long address = 0;
    for (int i = 0; i < parts.length; i++) {
      // The last part fills all the bytes that are left.
      int bits = Byte.SIZE * (i == parts.length - 1 ? BYTES - i : 1);
      Long number = number(parts[i]);
      if (number == null || number < 0 || number >= 1L << bits) {
        return host;
      }
      address = (address << bits) + number;
    }
    return InetAddresses.toAddrString(InetAddresses.fromInteger((int) address));
  }

  private static @Nullable Long number(String part) {
    return part.startsWith("0x")
        ? Longs.tryParse("0" + part.substring(2), 16)
        : Longs.tryParse(part, part.startsWith("0") ? 8 : 10);
  }
}
