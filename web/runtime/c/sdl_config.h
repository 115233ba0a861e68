/* SDL for 32-bit surfaces alone. Included first, this takes the place of SDL_config.h. */
#define SDL_config_h_
#include <SDL_config_emscripten.h>

#undef HAVE_ICONV
#undef HAVE_ICONV_H
#undef HAVE_SIGNAL_H /* or pygame installs handlers for signals that cannot come */

#define SDL_HAVE_BLIT_0 0
#define SDL_HAVE_BLIT_1 0
#define SDL_HAVE_BLIT_N_RGB565 0
#define SDL_HAVE_YUV 0
