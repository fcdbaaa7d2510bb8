package org.senserank.web;

import com.ibm.icu.text.IDNA;
import com.ibm.icu.util.ICUInputTooLongException;
import java.util.EnumSet;
import java.util.Set;

/** The URL standard's "domain to ASCII". A class of its own, so that ASCII hosts never load ICU. */
final class Uts46 {
  private static final IDNA CONVERTER =
      IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_BIDI | IDNA.CHECK_CONTEXTJ);

  /** The standard turns CheckHyphens off, which ICU has no option for. */
  private static final Set<IDNA.Error> ALLOWED =
      EnumSet.of(IDNA.Error.LEADING_HYPHEN, IDNA.Error.TRAILING_HYPHEN, IDNA.Error.HYPHEN_3_4);

  private Uts46() {}

  /** Empty if the host is not valid. */
  static String toAscii(String host) {
    IDNA.Info info = new IDNA.Info();
    try {
      String ascii = CONVERTER.nameToASCII(host, new StringBuilder(), info).toString();
      return ALLOWED.containsAll(info.getErrors()) ? ascii : "";
    } catch (ICUInputTooLongException e) {
      return "";
    }
  }
}
