/* FreeType for plain TrueType outlines: no hinting, variations, colour, bitmaps or compression. */
#define FT_CONFIG_OPTION_INLINE_MULFIX
#define FT_MAX_MODULES 4
#define FT_RENDER_POOL_SIZE 16384L
#define TT_CONFIG_CMAP_FORMAT_4
#define TT_CONFIG_CMAP_FORMAT_12

/* Type 1 fonts are left out too, but a shared header wants their limits. */
#define T1_MAX_CHARSTRINGS_OPERANDS 256
#define T1_MAX_SUBRS_CALLS 16
