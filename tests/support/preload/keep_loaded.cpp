// Preloaded under the sanitizers. Mesa holds some memory for as long as it is loaded, which would
// count as leaked once it was unloaded.
extern "C" int dlclose(void* /*library*/) {
  return 0;
}
