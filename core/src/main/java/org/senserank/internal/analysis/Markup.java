package org.senserank.internal.analysis;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;

/** Turns HTML into the text that a reader sees. */
public final class Markup {
  /** Feeds and search engines often escape text that was escaped already. */
  private static final int MOST_ESCAPES = 3;

  private Markup() {}

  /**
   * The text without tags, and with entities resolved, even those escaped twice. A line break
   * stands for the edge of a block, so that menu items do not run together.
   */
  public static String toText(String html) {
    String text = html;
    for (int round = 0; round < MOST_ESCAPES && mayHoldMarkup(text); round++) {
      VisibleText visible = new VisibleText(new StringBuilder(text.length()));
      Jsoup.parseBodyFragment(text).body().traverse(visible);
      text = visible.text().toString().strip();
    }
    return text;
  }

  private static boolean mayHoldMarkup(String text) {
    if (text.indexOf('<') >= 0) {
      return true;
    }
    for (int at = text.indexOf('&'); at >= 0; at = text.indexOf('&', at + 1)) {
      if (at + 1 < text.length() && text.charAt(at + 1) != ' ') {
        return true;
      }
    }
    return false;
  }

  private record VisibleText(StringBuilder text) implements NodeVisitor {
    @Override
    public void head(Node node, int depth) {
      if (node instanceof TextNode words) {
        text.append(words.text());
      } else {
        tail(node, depth);
      }
    }

    @Override
    public void tail(Node node, int depth) {
      if (node instanceof Element element && (element.isBlock() || element.nameIs("br"))) {
        text.append('\n');
      }
    }
  }
}
