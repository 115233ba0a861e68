/* We link SDL's surfaces and none of its subsystems. These answer what is asked of the rest. */
#include <SDL.h>

/* With nothing to start, everything counts as started. */
int SDL_InitSubSystem(Uint32 flags) { return 0; }
Uint32 SDL_WasInit(Uint32 flags) { return flags; }
void SDL_Quit(void) {}
void SDL_GetVersion(SDL_version *version) { SDL_VERSION(version); }

/* There is never a window, nor another thread to wait for. */
Uint32 SDL_GetWindowFlags(SDL_Window *window) { return 0; }
void SDL_DestroyWindow(SDL_Window *window) {}
void SDL_Delay(Uint32 ms) {}

/* Errors are kept for SDL_GetError, and never logged. */
SDL_LogPriority SDL_LogGetPriority(int category) { return SDL_LOG_PRIORITY_CRITICAL; }
void SDL_LogDebug(int category, const char *format, ...) {}

/* Emscripten compiles SSE2 to WebAssembly's SIMD, so the SSE2 fills and blends are the ones to use.
   The recipe renames calls to SDL's own checks, which would say no. */
SDL_bool has_simd(void) { return SDL_TRUE; }
