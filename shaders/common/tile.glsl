// What the CPU has proved about all the rays of a tile.

#ifdef VERTEX_SHADER
#define OF_TILE flat out
#else
#define OF_TILE flat in
#endif

// A ray meets no wall or panel before these distances: at first, and after one, two and more turns
// at a mirror, a portal or a polished floor.
OF_TILE vec4 tileStarts;
// It meets no floor that is higher than x, and no ceiling that is lower than y. If z is 0, it meets
// no panel but the first of a cell.
OF_TILE vec3 tileLimits;
