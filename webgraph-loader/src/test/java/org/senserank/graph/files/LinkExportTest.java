package org.senserank.graph.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.senserank.graph.GraphBuilder;
import org.senserank.graph.Monitor;
import org.senserank.graph.PageRank;
import org.senserank.graph.Ranking;
import org.senserank.web.Level;

class LinkExportTest {
  @TempDir Path folder;

  private final List<String> notes = new ArrayList<>();

  /** Each export passes rank from a.org to b.org and c.org, and none to x.org. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        All Inlinks
        Type,Source,Destination,Follow,Target,Rel
        Hyperlink,a.org,b.org,true,_blank,noopener
        HTTP Redirect,a.org,c.org,true,,
        CSS,a.org,x.org,true,,
        Iframe,a.org,x.org,true,,
        Something new,a.org,x.org,true,,
        Hyperlink,a.org,x.org,FALSCH,,
        Hyperlink,a.org,x.org,true,,noopener ugc
        Hyperlink,a.org,mailto:me@x.org,true,,
        """,
        """
        Link type;Is nofollow;Source URL;Target URL
        Ｈｒｅｆ ｌｉｎｋ;false;a.org;b.org
        Canonical;false;a.org;c.org
        Href link;true;a.org;x.org
        Image;false;a.org;x.org
        """,
        """
        Referring page URL,Target URL,Type,Nofollow,UGC,Sponsored
        a.org,b.org,text,false,false,false
        a.org,c.org,image,false,false,false
        a.org,x.org,text,false,false,true
        """,
        """
        Source url,Target url,Nofollow,Lost link
        a.org,b.org,FALSE,FALSE
        a.org,c.org,,
        a.org,x.org,FALSE,TRUE
        """,
        "Source,Target,Type\na.org,b.org,Directed\na.org,c.org,Directed\na.org,x.org,script",
        "from,to,follow\na.org,b.org,Follow\na.org,c.org,dofollow\na.org,x.org,No Follow"
      })
  void onlyFollowedLinksToPagesPassRank(String export) throws IOException {
    Ranking ranking = rank(export);

    assertThat(ranking.size()).isEqualTo(3);
    assertThat(ranking.rankOf("b.org"))
        .isEqualTo(ranking.rankOf("c.org"))
        .isGreaterThan(ranking.rankOf("a.org"));
  }

  @Test
  void saysWhatWasLeftOut() throws IOException {
    rank("type,from,to\na,a.org,b.org\nCSS,a.org,x.org\nCSS,b.org,x.org\nnofollow,a.org,x.org");

    assertThat(notes).containsExactly("Rows left out: 3 (2 of type 'CSS', 1 not followed).");
  }

  @Test
  void anUnknownFlagIsRefused() {
    assertThatThrownBy(() -> rank("from,to,Follow\na.org,b.org,maybe"))
        .hasMessageContaining("line 2: 'maybe' under Follow is not true or false");
  }

  private Ranking rank(String export) throws IOException {
    Monitor monitor =
        new Monitor() {
          @Override
          public void note(String text) {
            notes.add(text);
          }
        };
    GraphBuilder graph = new GraphBuilder(Level.PAGE);
    new GraphFiles(Files.writeString(folder.resolve("links.csv"), export), null, false)
        .readInto(graph, monitor);
    return graph.rank(PageRank.DAMPING, monitor).ranking();
  }
}
