package org.senserank.solr.platform;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.response.SolrQueryResponse;
import org.jspecify.annotations.Nullable;

/** What differs between the releases of Solr that the plugin runs on. */
public final class SolrVersions {
  private static final int OLDEST_MAJOR = 9;
  private static final int OLDEST_MINOR = 7;
  private static final Pattern VERSION = Pattern.compile("(\\d+)\\.(\\d+)");

  /**
   * The stage is a field up to 9.9, and has only accessors from 10.0: no compiled call fits both.
   */
  private static final MethodHandle GET_STAGE;

  private static final MethodHandle SET_STAGE;

  static {
    MethodHandles.Lookup lookup = MethodHandles.publicLookup();
    Class<ResponseBuilder> type = ResponseBuilder.class;
    try {
      boolean isField = Arrays.stream(type.getFields()).anyMatch(f -> f.getName().equals("stage"));
      GET_STAGE =
          isField
              ? lookup.findGetter(type, "stage", int.class)
              : lookup.unreflect(type.getMethod("getStage"));
      SET_STAGE =
          isField
              ? lookup.findSetter(type, "stage", int.class)
              : lookup.unreflect(type.getMethod("setStage", int.class));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("SenseRank does not support this release of Solr", e);
    }
  }

  private SolrVersions() {}

  /** Refuses a Solr that lacks methods which searches would call. */
  public static void checkSupported() {
    checkSupported(SolrCore.class.getPackage().getSpecificationVersion());
  }

  static void checkSupported(@Nullable String version) {
    Matcher numbers = VERSION.matcher(String.valueOf(version));
    if (!numbers.lookingAt()) {
      return; // A repackaged Solr may have no manifest.
    }
    int major = Integer.parseInt(numbers.group(1));
    int minor = Integer.parseInt(numbers.group(2));
    if (major < OLDEST_MAJOR || (major == OLDEST_MAJOR && minor < OLDEST_MINOR)) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "SenseRank needs Solr "
              + (OLDEST_MAJOR + "." + OLDEST_MINOR)
              + " or later, but this is Solr "
              + version);
    }
  }

  /** The stage that a sharded search has reached. */
  public static int stage(ResponseBuilder rb) {
    try {
      return (int) GET_STAGE.invokeExact(rb);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  static void setStage(ResponseBuilder rb, int stage) {
    try {
      SET_STAGE.invokeExact(rb, stage);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** Flags a response as partial. Solr's own method for this changed its signature in 9.8. */
  public static void setPartial(SolrQueryResponse response) {
    NamedList<Object> header = response.getResponseHeader();
    if (header != null && !isPartial(header)) {
      header.add(SolrQueryResponse.RESPONSE_HEADER_PARTIAL_RESULTS_KEY, true);
    }
  }

  public static boolean isPartial(@Nullable Object responseHeader) {
    return responseHeader instanceof NamedList<?> header
        && header.get(SolrQueryResponse.RESPONSE_HEADER_PARTIAL_RESULTS_KEY) != null;
  }
}
