package org.senserank.cli.topics;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;
import org.senserank.input.InputException;
import org.senserank.input.TextInput;

/**
 * A text or HTML file as passages, none of which ends inside a sentence.
 *
 * @param name what messages and reports call the file
 */
record Prose(String name, List<String> passages) {
  static final int MAX_SIZE = 20_000_000;

  private static final Pattern HTML_NAME = Pattern.compile("(?i)\\.x?html?(\\.gz)?$");
  private static final Pattern TEXT_NAME = Pattern.compile("(?i)\\.(txt|md)(\\.gz)?$");
  private static final Pattern HTML_TAG =
      Pattern.compile("(?i)<(!doctype html|html|head|title|body|h1|p)[\\s>]");
  private static final Pattern LINE_BREAK = Pattern.compile("\\R");
  private static final Pattern BLANK_LINE = Pattern.compile("\\n\\h*\\n");

  Prose {
    // An umlaut may be saved as one character or as two.
    passages =
        passages.stream().map(text -> Normalizer.normalize(text, Normalizer.Form.NFC)).toList();
  }

  static Prose read(Path file, @Nullable Charset charset) {
    String name = TextInput.nameOf(file);
    try {
      if (charset == null && HTML_NAME.matcher(name).find()) {
        return fromHtml(name, parseAsDeclared(file));
      }
      String text =
          charset == null ? TextInput.read(file, MAX_SIZE) : new String(bytes(file), charset);
      boolean html =
          HTML_NAME.matcher(name).find()
              || (!TEXT_NAME.matcher(name).find() && HTML_TAG.matcher(text).find());
      return html ? fromHtml(name, Jsoup.parse(text)) : fromText(name, text);
    } catch (IOException e) {
      throw InputException.unreadable(name, e);
    }
  }

  private static Document parseAsDeclared(Path file) throws IOException {
    Document page = Jsoup.parse(new ByteArrayInputStream(bytes(file)), null, "");
    if (page.text().indexOf('\uFFFD') >= 0) {
      throw new InputException(
          file,
          "has bytes that are not "
              + page.charset()
              + ". Name its encoding, as in --charset windows-1252");
    }
    return page;
  }

  private static byte[] bytes(Path file) throws IOException {
    try (InputStream in = TextInput.bytes(file)) {
      byte[] bytes = in.readNBytes(MAX_SIZE);
      if (in.read() >= 0) {
        throw new InputException(TextInput.nameOf(file), "has more than " + MAX_SIZE + " bytes");
      }
      return bytes;
    }
  }

  private static Prose fromHtml(String name, Document page) {
    page.outputSettings().prettyPrint(false);
    return new Prose(name, List.of(page.title(), page.body().html()));
  }

  /** Editors wrap lines inside sentences, so only a blank line ends a passage. */
  private static Prose fromText(String name, String text) {
    String lines = LINE_BREAK.matcher(text).replaceAll("\n");
    return new Prose(
        name, BLANK_LINE.splitAsStream(lines).map(each -> each.replace('\n', ' ')).toList());
  }
}
