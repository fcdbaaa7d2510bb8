package org.senserank.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import com.google.thirdparty.publicsuffix.PublicSuffixPatterns;
import com.google.thirdparty.publicsuffix.PublicSuffixType;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HTTPS://me:pw@News.BBC.co.uk.:443/A?b#c | bbc.co.uk | news.bbc.co.uk | news.bbc.co.uk/A?b
          example.org | example.org | example.org | example.org/
          //www.example.org?q | example.org | www.example.org | www.example.org/?q
          example.org:8080/a/../b/./c/.. | example.org | example.org | example.org:8080/b/
          example.org/?to=http://x.com/../ | example.org | example.org | example.org/?to=http://x.com/../
          www.Bücher.de/é %7E%2F% | xn--bcher-kva.de | www.xn--bcher-kva.de | www.xn--bcher-kva.de/%c3%a9%20~%2f%25
          a.b.公司.cn | b.xn--55qx5d.cn | a.b.xn--55qx5d.cn | a.b.xn--55qx5d.cn/
          http://192.0.2.7:80/ | 192.0.2.7 | 192.0.2.7 | 192.0.2.7/
          http://[2001:DB8:0::1]:81/ | [2001:db8::1] | [2001:db8::1] | [2001:db8::1]:81/
          -me_.b-.co.uk | b-.co.uk | -me_.b-.co.uk | -me_.b-.co.uk/
          -me_.blogspot.com | blogspot.com | -me_.blogspot.com | -me_.blogspot.com/
          a.b.c.kawasaki.jp | b.c.kawasaki.jp | a.b.c.kawasaki.jp | a.b.c.kawasaki.jp/
          a.city.kawasaki.jp | city.kawasaki.jp | a.city.kawasaki.jp | a.city.kawasaki.jp/
          k12.ak.us | k12.ak.us | k12.ak.us | k12.ak.us/
          wiki.corp.unlisted | corp.unlisted | wiki.corp.unlisted | wiki.corp.unlisted/
          https://Faß.de/ | xn--fa-hia.de | xn--fa-hia.de | xn--fa-hia.de/
          βόλος.com | xn--nxasmm1c.com | xn--nxasmm1c.com | xn--nxasmm1c.com/
          ＷＷＷ。-bücher-．de。 | xn---bcher--o2a.de | www.xn---bcher--o2a.de | www.xn---bcher--o2a.de/
          http://b%C3%BCcher%2Ede/ | xn--bcher-kva.de | xn--bcher-kva.de | xn--bcher-kva.de/
          http:\\\\a.org\\@b.com\\c?d\\e | a.org | a.org | a.org/@b.com/c?d\\e
          http://a.org\\@b.com/ | a.org | a.org | a.org/@b.com/
          http://a.org/b\\..\\c\td%5C | a.org | a.org | a.org/cd\\
          HTTPS:///a.\torg/b | a.org | a.org | a.org/b
          http://0xC0.0.01007/ | 192.0.2.7 | 192.0.2.7 | 192.0.2.7/
          http://3221225991/ | 192.0.2.7 | 192.0.2.7 | 192.0.2.7/
          3221225991 | 3221225991 | 3221225991 | 3221225991/
          http://1.2.example/ | 2.example | 1.2.example | 1.2.example/
          http://intranet/a | intranet | intranet | intranet/a
          """)
  void namesAnAddressAtEachLevel(String address, String domain, String host, String page) {
    assertThat(Level.DOMAIN.nameOf(address)).isEqualTo(domain);
    assertThat(Level.HOST.nameOf(address)).isEqualTo(host);
    assertThat(Level.PAGE.nameOf(address)).isEqualTo(page);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " ",
        "http://",
        "/a/b",
        "a..org",
        "two words",
        "a%20b.org",
        "a%zz.org",
        "a\u200Db.org",
        "mailto:me@example.org",
        "javascript:go()",
        "file:///a",
        "file:/a",
        "http://[::g]/",
        "example.org:99999",
        "."
      })
  void junkHasNoName(String address) {
    for (Level level : Level.values()) {
      assertThat(level.nameOf(address)).isNull();
    }
  }

  @Test
  void theListHasNoSuffixBelowAFlatTopLevelDomain() {
    Stream<String> suffixes =
        Stream.concat(
                PublicSuffixPatterns.EXACT.entrySet().stream(),
                PublicSuffixPatterns.UNDER.entrySet().stream()
                    .map(rule -> Map.entry("*." + rule.getKey(), rule.getValue())))
            .filter(rule -> rule.getValue() == PublicSuffixType.REGISTRY)
            .map(Map.Entry::getKey);

    assertThat(suffixes)
        .contains("co.uk", "*.ck")
        .noneMatch(suffix -> Domains.FLAT.stream().anyMatch(top -> suffix.endsWith("." + top)));
  }

  /** Another list gives some hosts other names, so stores would need a new format version. */
  @Test
  void theListIsTheOneThatRankStoresWereWrittenWith() {
    assertThat(
            Stream.of(
                    PublicSuffixPatterns.EXACT,
                    PublicSuffixPatterns.UNDER,
                    PublicSuffixPatterns.EXCLUDED)
                .map(rules -> Maps.filterValues(rules, PublicSuffixType.REGISTRY::equals))
                .map(rules -> rules.keySet().hashCode()))
        .containsExactly(1444890965, -1242396496, -1483672083);
  }

  @Test
  void anyTextGivesNullOrANameThatIsItsOwnNormalForm() {
    String[] pieces =
        "http://,//,/,.,.,..,:,@,?,#,%,%2e,%41,%2F,[,],::1,a,B,co,uk,com,-,_,7,80,é,ß,。,\ud83d, ,xn--,\\,0x"
            .split(",", -1);
    Random random = new Random(1);
    for (int round = 0; round < 50_000; round++) {
      StringBuilder address = new StringBuilder(random.nextBoolean() ? "a.b" : "");
      random.ints(random.nextInt(10), 0, pieces.length).forEach(i -> address.append(pieces[i]));
      for (Level level : Level.values()) {
        String name = level.nameOf(address.toString());
        if (name != null) {
          assertThat(level.nameOf(name)).as("%s of %s", level, address).isEqualTo(name);
        }
      }
    }
  }

  @Test
  void aPlainUrlEndsInItsPagesName() {
    String[] starts = {"http://", "https://", "HTTP://", "http:/", "//", ""};
    String[] parts = "a bc org . . . / / / 7 0x A - _ :80 @ # ? %41 \\ é ..".split(" ", -1);
    Random random = new Random(1);
    int plain = 0;
    for (int round = 0; round < 50_000; round++) {
      StringBuilder text = new StringBuilder(starts[random.nextInt(starts.length)]);
      random.ints(1 + random.nextInt(7), 0, parts.length).forEach(part -> text.append(parts[part]));
      String url = text.toString();
      int start = WebUrls.plainPageStart(url);
      if (start >= 0) {
        plain++;
        assertThat(Level.PAGE.nameOf(url)).isEqualTo(url.substring(start));
      }
    }
    assertThat(plain).isGreaterThan(200);
  }
}
