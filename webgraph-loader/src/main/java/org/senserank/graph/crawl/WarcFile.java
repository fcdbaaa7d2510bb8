package org.senserank.graph.crawl;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import org.jsoup.nodes.Element;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.Message;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcResource;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcTargetRecord;
import org.senserank.graph.Parts;
import org.senserank.input.InputException;
import org.senserank.input.TextInput;

/** The HTML pages and redirects in a WARC or ARC file. */
final class WarcFile {
  private final String name;
  private final Captures captures;
  private long records;
  private boolean lastWasBroken;

  private WarcFile(String name, Captures captures) {
    this.name = name;
    this.captures = captures;
  }

  static boolean hasWarcName(Path file) {
    return Parts.nameOf(file).toLowerCase(Locale.ROOT).matches(".*\\.w?arc(\\.gz)?");
  }

  static void read(Path file, Captures captures, LongConsumer bytesRead) {
    new WarcFile(TextInput.nameOf(file), captures).read(TextInput.bytes(file, bytesRead));
  }

  private void read(InputStream bytes) {
    try (bytes;
        WarcReader reader = new WarcReader(bytes)) {
      reader.setLenient(true);
      for (Optional<WarcRecord> next = reader.next(); next.isPresent(); next = reader.next()) {
        records++;
        lastWasBroken = false;
        if (next.get() instanceof WarcResponse || next.get() instanceof WarcResource) {
          capture((WarcTargetRecord) next.get());
        }
      }
    } catch (EOFException e) {
      // A crawler that was stopped leaves half a record, after any number of whole ones.
      if (records == 0) {
        throw new InputException(name, "is not a WARC file, or is cut short");
      }
      if (!lastWasBroken) {
        captures.broken(where(), "the file is cut short");
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException(
          name,
          records == 0
              ? "is not a WARC file"
              : "is corrupt after record " + records + ", so the rest cannot be found");
    }
  }

  private void capture(WarcTargetRecord record) {
    try {
      String url = record.target();
      if (url == null) {
        throw new IOException("it has no URL");
      }
      if (!url.regionMatches(true, 0, "http", 0, 4)) {
        return;
      }
      if (record instanceof WarcResponse response) {
        capture(url, response.http());
      } else if (isHtml(typeOf(record))) {
        page(url, record, record.body().stream());
      }
    } catch (IOException | IllegalArgumentException e) {
      lastWasBroken = true;
      captures.broken(where(), e instanceof EOFException ? "it is cut short" : "" + e.getMessage());
    }
  }

  private void capture(String url, HttpResponse http) throws IOException {
    Optional<String> location = http.headers().first("Location");
    if (http.status() / 100 == 3 && location.isPresent()) {
      Element link = new Element("a").attr("href", location.get());
      link.setBaseUri(url);
      captures.redirect(url, link.absUrl("href"));
    } else if (http.status() / 100 == 2 && isHtml(typeOf(http))) {
      page(url, http, http.bodyDecoded().stream());
    }
  }

  private void page(String url, Message message, InputStream body) throws IOException {
    captures.page(
        new Captures.Html(
            where(),
            url,
            Captures.pageBytes(body),
            typeOf(message).parameters().get("charset"),
            message.headers().all("X-Robots-Tag").stream().noneMatch(PageParser::saysNofollow),
            UnaryOperator.identity()));
  }

  private static MediaType typeOf(Message message) {
    return MediaType.parseLeniently(
        message.headers().first("Content-Type").orElse("").toLowerCase(Locale.ROOT));
  }

  private static boolean isHtml(MediaType type) {
    return "html".equals(type.subtype()) || "xhtml+xml".equals(type.subtype());
  }

  private String where() {
    return name + ", record " + records;
  }
}
