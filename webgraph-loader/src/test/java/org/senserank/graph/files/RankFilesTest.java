package org.senserank.graph.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.senserank.graph.PublicData;
import org.senserank.input.InputException;
import org.senserank.ranks.RankStore;
import org.senserank.web.Level;

class RankFilesTest {
  private static final String COMMON_CRAWL =
      "#harmonicc_pos\t#harmonicc_val\t#pr_pos\t#pr_val\t#host_rev";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.org\t0.5\nb.co.uk\t2.5E-1\n",
        "0.5,a.org\n.25,b.co.uk\n",
        "org.a\t0.5\nuk.co.b\t0.25\n",
        "Ranks of 2026\n\nPageRank;Domain\r\n0,5;A.org\r\n0,25;b.co.uk\r\n0;c.de\r\n",
        "\"Rank\",\"Domain\",\"Open Page Rank\"\n\"1\",\"a.org\",\"0.5\"\n\"2\",\"b.co.uk\",\"0.25\"",
        "website,weight\na.org,0.5\nshop.a.org,0.125\nb.co.uk,0.25\n",
        COMMON_CRAWL + "\t#n_hosts\n1\t2.6E7\t2\t0.25\tuk.co.b\t9\n2\t2.5E7\t1\t0.5\torg.a\t1\n",
        "1\t2.6E7\t2\t0.25\tuk.co.b\t9\n2\t2.5E7\t1\t0.5\torg.a\t1\n"
      })
  void readsTablesOfDomains(String table) throws IOException {
    RankStore store = open(table);

    assertThat(store.level()).isEqualTo(Level.DOMAIN);
    assertThat(store.size()).isEqualTo(2);
    assertThat(store.rankOf("https://www.a.org/x")).isEqualTo(0.5);
    assertThat(store.rankOf("https://www.b.co.uk/x")).isEqualTo(0.25);
  }

  @Test
  void keepsTheLevelOfHostsAndPages() throws IOException {
    RankStore hosts =
        open(COMMON_CRAWL + "\n1\t2E7\t1\t0.5\torg.a.www\n2\t1E7\t2\t0.25\torg.a.m\n");
    RankStore pages = open("url,pagerank\nhttp://a.org/x,0.5\nhttp://a.org/y,0.25\n");

    assertThat(hosts.rankOf("http://m.a.org/y")).isEqualTo(0.25);
    assertThat(pages.rankOf("https://a.org/y")).isEqualTo(0.25);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          b.com;NaN     | line 3: 'NaN' is not a number
          b.com;-1      | line 3: the rank '-1' is negative
          b.com;1e999   | line 3: the rank '1e999' is outside
          b.com;1,234   | line 3: the comma in '1,234' may mark
          b.com         | line 3: the rank is missing
          b com;1       | line 3: 'b com' is not a URL or host
          b.com;1;2     | line 3: has 3 columns
          """)
  void stopsAtABadRow(String row, String message) {
    assertThatThrownBy(() -> open("domain;pagerank\na.org;0.5\n" + row))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,a.org\n2,b.com\n3,c.de\n",
        "domain,rank\na.org,1\nb.com,2\nc.de,57\nd.fr,48211\n",
        "a.org,57\nb.com,1\nc.de,48211\n",
        "origin,rank\nhttps://a.org,5000\nhttps://b.com,1000\nhttps://c.de,1000\n",
        "Domain;Global Rank\na.org;9\nb.com;4\n"
      })
  void refusesPositionsInPlaceOfRanks(String table) {
    assertThatThrownBy(() -> open(table)).hasMessageContaining("positions");
  }

  @ParameterizedTest
  @ValueSource(strings = {"domain,score\nb.com,1\nc.de,2\na.org,9", "a.org,9\nb.com,2\nc.de,1"})
  void takesWholeNumbersThatAreEvidentlyScores(String table) throws IOException {
    assertThat(open(table).rankOf("a.org")).isEqualTo(9);
  }

  @Test
  void onlyCommonCrawlsHostsStandForTheirWwwForm() throws IOException {
    RankStore theirs =
        open(COMMON_CRAWL + "\n1\t2E7\t1\t0.5\tuk.co.bbc\n2\t1E7\t2\t0.25\tuk.co.bbc.news\n");
    RankStore own = open("host,pagerank\nbbc.co.uk,0.5\nnews.bbc.co.uk,0.25\n");

    assertThat(theirs.rankOf("https://www.bbc.co.uk/")).isEqualTo(0.5);
    assertThat(theirs.rankOf("https://www.news.bbc.co.uk/")).isEqualTo(0.25);
    assertThat(theirs.rankOf("https://shop.bbc.co.uk/")).isNaN();
    assertThat(own.rankOf("https://www.bbc.co.uk/")).isNaN();
  }

  @Test
  void readsCommonCrawlsOwnFile() throws IOException {
    RankStore store = RankFiles.open(PublicData.file("ranks/commoncrawl-domain-ranks-top1000.txt"));

    assertThat(store.level()).isEqualTo(Level.DOMAIN);
    assertThat(store.rankOf("https://www.google.com/")).isBetween(0.009, 0.01);
  }

  private RankStore open(String table) throws IOException {
    return RankFiles.open(Files.writeString(folder.resolve("ranks"), table));
  }
}
