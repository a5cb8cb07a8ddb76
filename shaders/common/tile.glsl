// What the CPU has proved about all the rays of a tile.

#ifdef VERTEX_SHADER
#define OF_TILE flat out
#else
#define OF_TILE flat in
#endif

// A ray shows no wall before these distances: at first, and after one, two and more turns at a
// mirror, a portal or a polished floor.
OF_TILE vec4 tileStarts;
// It shows no floor that is higher than x, no ceiling that is lower than y, and panels only between
// the distances z and w.
OF_TILE vec4 tileLimits;
OF_TILE int tilePanels;  // As layout.glsl describes it.
