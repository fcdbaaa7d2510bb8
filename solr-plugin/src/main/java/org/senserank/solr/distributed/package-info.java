/**
 * The search over shards: the coordinator's side, the shard's side, and the format between them.
 */
package org.senserank.solr.distributed;
