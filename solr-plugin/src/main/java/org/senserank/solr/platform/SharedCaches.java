package org.senserank.solr.platform;

import java.util.HashMap;
import java.util.Map;
import org.apache.solr.search.CaffeineCache;
import org.apache.solr.search.SolrCache;

/** Caches that all the cores of a JVM share, so that their memory does not grow with the cores. */
public final class SharedCaches {
  /** Clears out what belongs to closed searchers and unloaded cores. */
  private static final int IDLE_SECONDS = 600;

  private SharedCaches() {}

  /** A cache that takes at most one part in so many of the heap. */
  public static <K, V> SolrCache<K, V> create(String name, int heapParts) {
    long megabytes = Math.max(1, (Runtime.getRuntime().maxMemory() / heapParts) >> 20);
    Map<String, String> settings = new HashMap<>();
    settings.put("name", name);
    settings.put(SolrCache.MAX_RAM_MB_PARAM, String.valueOf(megabytes));
    settings.put(SolrCache.MAX_IDLE_TIME_PARAM, String.valueOf(IDLE_SECONDS));
    settings.put(SolrCache.ASYNC_PARAM, "false");
    SolrCache<K, V> cache = new CaffeineCache<>();
    cache.init(settings, null, null);
    return cache;
  }
}
