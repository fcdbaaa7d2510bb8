# ProGuard removes the shaded libraries' unused methods, and with them most of their classes.
# Nothing is renamed or rewritten, so stack traces read as the source does.
-dontobfuscate
-dontoptimize
-dontnote
-keepattributes *
-keep class !org.senserank.shaded.**, org.senserank.** { *; }

# EnumSet and EnumMap call these by reflection.
-keepclassmembers enum * {
  public static **[] values();
  public static ** valueOf(java.lang.String);
}

# The libraries name optional classes and annotations. .ci/jar-check looks for missing ones instead.
-dontwarn
