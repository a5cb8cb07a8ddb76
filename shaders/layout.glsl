// Numbers that the program and the shaders must agree on. The C++ build includes this file too,
// so changing one needs a rebuild.

// A wall's face is named after the way one looks to see it.
const int kFaceNorth = 0;
const int kFaceEast = 1;
const int kFaceSouth = 2;
const int kFaceWest = 3;
const int kFaceFloor = 4;
const int kFaceCeiling = 5;
const int kFaceCount = 6;

// A texel of the palette is an image's x, y, width and height. x counts through all the layers,
// this many texels to each.
const int kLayerStride = 16384;

const int kDebugSteps = 1;
const int kDebugDepth = 2;
const int kDebugNormals = 3;
const int kDebugUv = 4;
const int kDebugMaterial = 5;

// A hit record is: cell x, cell y, face + 1, and the texel's x and y in one word.
const int kRecordTexelBits = 16;
