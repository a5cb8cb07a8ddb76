// Numbers that the program and the shaders must agree on. The C++ build includes this file too,
// so changing one needs a rebuild.

#ifndef SHARED
#define SHARED
#endif

// It changes whenever shaders of one release would draw wrongly in the next.
const int kLayoutVersion = 3;

// A wall's face is named after the way one looks to see it.
const int kFaceNorth = 0;
const int kFaceEast = 1;
const int kFaceSouth = 2;
const int kFaceWest = 3;
const int kFaceFloor = 4;
const int kFaceCeiling = 5;
const int kFaceCount = 6;  // Of a cell. The rest are hits that are no face of one.
const int kFaceSky = 6;
const int kFacePanel = 7;
const int kFaceNothing = 8;

// A texel of the map is four bytes: the cell's type, these flags, and its first panel (low byte
// first; 0 for none).
const int kCellHasSky = 1;
const int kCellIsOutside = 2;
const int kCellThinWall = 4;  // Shifted left by the face that the wall shows to a ray entering.
const int kCellIsBlock = 128;

// A panel is two texels: centre, width and a word; direction, bottom and top. The word is its
// surface, over these flags. A cell's panels follow one another.
const int kPanelIsLast = 1;
const int kPanelIsBillboard = 2;
const int kPanelIsGlass = 4;
const int kPanelIsLeaf = 8;
const int kPanelIsSolid = 16;  // No part of it is clear.
const int kPanelFlagBits = 5;
const int kPanelsInRow = 256;
const int kSides = 8;  // From its front, as it turns to the viewer's right.

// A surface is these texels. Each type of cell has a row of surfaces, by face, with its portal in
// the last. Panels' follow.
const int kTexelOfImage = 0;   // Its place, as are the next two.
const int kTexelOfRelief = 1;  // A normal map, with the gloss as its alpha.
const int kTexelOfStill = 2;   // Its first frame, which casts its shadow.
const int kTexelOfFinish = 3;  // Glow, polish, first page of light and ripple.
const int kTexelOfReflectance = 4;
const int kTexelOfEmission = 5;
const int kSurfaceTexels = 8;
const int kSurfacesInRow = 8;
const int kSurfaceOfPortal = 7;
const int kMostBounces = 6;

// A tile has a bit for each number of turns after which its rays may meet a panel, and this one if
// that may be other than the first of its cell.
const int kTileReadsLists = 256;

// A texel of the ground is one word. From its low byte: floor, ceiling, type and these flags.
// A block's floor is the highest and its ceiling the lowest.
const int kHeightSteps = 16;  // To a wall's height.
const int kLowestHeight = -4;
const int kGroundHasSky = 1;
const int kGroundHasFlatPanel = 2;
const int kGroundIsMirror = 4;
const int kGroundIsPortal = 8;

const int kLightRow = 1024;  // Texels in a row of the lights, and of their lists.
const int kBrightest = 4;    // The most light that any surface takes.

// Within this many cells of the eye, light is blended from samples, called luxels. A page of them
// covers one unit of a surface from edge to edge. Beyond, each pixel traces its own.
const int kLuxelReach = 24;
const int kPageSide = 16;
const int kPagesInRow = 64;
// A room, which is any open cell, has a run of pages. Before the first are two for each flat panel.
const int kPageOfFloor = 0;
const int kPageOfCeiling = 1;
const int kPageOfAir = 2;  // For billboards: kPageSide slices from floor to ceiling.
const int kPageOfWalls = 3;
const int kSliceSide = 4;
// A room's word. From its low end, two bits each: how many sides with pages come before each side,
// and their number less one. The rest is its first page.
const int kRoomSidesBit = 8;
const int kRoomPageBit = 10;

// A luxel's shadow rays start from rings of four points. Only if the first ring's disagree are the
// others traced. As complex numbers, in luxels: the first point, and the step to the next ring.
const int kShadowRays = 16;
const float kFirstRayX = 0.6113F;
const float kFirstRayY = 0.4371F;
const float kFirstRayZ = 0.53F;  // They aim at points as far round the light, above it and below.
const float kNextRingZ = 0.7129F;
const float kNextRingX = 0.5813F;
const float kNextRingY = 0.4127F;
const float kOffWall = 1.0F / 512.0F;  // Where one starts that would be in a wall.

// Light bounces off patches: the six faces of each room. A page of them holds a chunk of rooms,
// with a texel for each face and then one for the room's leaf.
const int kChunkWidth = 4;
const int kChunkHeight = 8;
const int kPatchOfLeaf = 6;
// Each page of light gathers from them at a small lattice of points, a little way into its room.
// A point looks in this many bearings, this far, which is across at most this many cells.
const int kGatherSide = 4;
const int kBearings = 24;
const float kGatherReach = 5.0F;
const int kGatherCells = 10;
// How far it keeps from an open side, from a surface that it lies on, and from any other.
const float kGatherOffSide = 1.0F / 512.0F;
const float kGatherOffOwn = 1.0F / 64.0F;
const float kGatherOffOther = 0.14F;

// In the sun, a billboard's shadow is at most this long.
const float kLongestShadow = 8.0F;
// The most that ripples change the slope of a reflected ray, as a share of it.
const float kMostRipple = 0.06F;

// Bloom and shafts are worked out for blocks of pixels. Bloom spreads this many blocks each way.
const int kBloomRadius = 8;
const float kShaftReach = 16.0F;  // In cells.

// An image's place is its x, y, width and height. x counts through all the layers, this many
// texels to each.
const int kLayerStride = 16384;

// Each image has a border copied from its opposite edges. Its mipmaps stand in a column to its
// right, each this far down.
const int kBorder = 1;
SHARED int mipmapRow(int height, int level) {
  return height - (height >> (level - 1)) + (2 * kBorder + 1) * (level - 1);
}

// A strip, an image over this many times as wide as it is high, is stored with x and y exchanged.
// So a level's long images all run the same way, and none has a column of mipmaps taller than it.
const int kStripAspect = 8;

// The map view knows how far the player sees along this many rays.
const int kSightRays = 512;

const int kStyleChart = 0;
const int kStyleBoard = 1;
const int kStylePlan = 2;

const int kDebugSteps = 1;
const int kDebugDepth = 2;
const int kDebugNormals = 3;
const int kDebugUv = 4;
const int kDebugMaterial = 5;
const int kDebugTiles = 6;

// The walk holds the frame's longest ray in whole numbers of one more than this many bits.
const int kWalkBits = 27;

// Round poses aim many rays exactly at the foot of a wall. This share of the distance settles such
// a tie the same way on every driver: it is more than two divisions and their operands may be off.
const float kTieBreak = 2e-6F;
// The same for the edge of a texel, where either side looks right, so it need not always succeed.
const float kTexelBias = 4e-7F;

// A hit record is: cell x, cell y, face + 1, and the texel's x and y in one word.
const int kRecordTexelBits = 16;
