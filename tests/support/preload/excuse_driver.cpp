// Preloaded under the sanitizers, so that the driver's own leaks do not count as ours.

// Mesa holds some memory for as long as it is loaded.
extern "C" int dlclose(void* /*library*/) {
  return 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): LeakSanitizer looks for these names.
// Mesa 25 does not free its list of framebuffer formats when the display is closed.
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libGLX_mesa.so";
}

extern "C" const char* __lsan_default_options() {
  return "print_suppressions=0";
}
// NOLINTEND(bugprone-reserved-identifier)
