/* pygame.display for a canvas: a plain Surface, and a copy of the rectangles that changed.

   Upstream's module needs SDL's windows and events, whose browser driver takes over the page's
   input and copies the whole canvas at every update. */
#include "pygame.h"
#include <emscripten.h>
#include <wasm_simd128.h>

/* The same as a desktop window's, so that both take the same paths through the blitters. */
#define FORMAT SDL_PIXELFORMAT_XRGB8888
/* A rectangle goes out in strips that stay in the processor's cache. */
#define STRIP_PIXELS (128 * 1024)

EM_JS(void, size_canvas, (int width, int height), { Module.screen.resize(width, height); });
EM_JS(void, put_pixels, (const Uint32 *rgba, int x, int y, int width, int height), {
    const bytes = new Uint8ClampedArray(HEAPU8.buffer, rgba, width * height * 4);
    Module.screen.put(bytes, x, y, width, height);
});

static bool canvas_is_stale; /* from set_mode until the next update, so that it never shows blank */

/* Reorders BGRX bytes to RGBA. Alpha is set, as SDL leaves anything there and browsers differ on
   whether an opaque canvas ignores it. */
static void to_rgba(const Uint32 *from, Uint32 *to, int count) {
    const v128_t order = wasm_i8x16_const(2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
    const v128_t opaque = wasm_u32x4_const_splat(0xff000000);
    int i = 0;
    for (; i + 4 <= count; i += 4) {
        v128_t pixels = wasm_i8x16_swizzle(wasm_v128_load(from + i), order);
        wasm_v128_store(to + i, wasm_v128_or(pixels, opaque));
    }
    for (; i < count; i++) to[i] = __builtin_bswap32(from[i]) >> 8 | 0xff000000;
}

static void present(const SDL_Surface *screen, const SDL_Rect *wanted) {
    static Uint32 strip[STRIP_PIXELS];
    SDL_Rect area;
    if (!SDL_IntersectRect(wanted, &(SDL_Rect){0, 0, screen->w, screen->h}, &area)) return;
    const Uint32 *pixels = screen->pixels;
    int bottom = area.y + area.h, most_rows = STRIP_PIXELS / area.w;
    for (int top = area.y; top < bottom; top += most_rows) {
        int rows = SDL_min(most_rows, bottom - top);
        for (int row = 0; row < rows; row++)
            to_rgba(pixels + (top + row) * screen->w + area.x, strip + row * area.w, area.w);
        put_pixels(strip, area.x, top, area.w, rows);
    }
}

static SDL_Surface *screen_or_error(void) {
    pgSurfaceObject *screen = pg_GetDefaultWindowSurface();
    return screen ? screen->surf : (void *)RAISE(pgExc_SDLError, "Display mode not set");
}

static PyObject *flip(PyObject *module, PyObject *unused) {
    SDL_Surface *screen = screen_or_error();
    if (!screen) return NULL;
    if (canvas_is_stale) size_canvas(screen->w, screen->h);
    canvas_is_stale = false;
    present(screen, &(SDL_Rect){0, 0, screen->w, screen->h});
    Py_RETURN_NONE;
}

static PyObject *update(PyObject *module, PyObject *args) {
    if (canvas_is_stale || PyTuple_GET_SIZE(args) == 0) return flip(module, NULL);
    SDL_Surface *screen = screen_or_error();
    if (!screen) return NULL;
    SDL_Rect scratch, *rect = pgRect_FromObject(args, &scratch);
    if (rect) present(screen, rect);
    if (rect || PyTuple_GET_ITEM(args, 0) == Py_None) Py_RETURN_NONE;

    PyObject *item, *items = PyObject_GetIter(PyTuple_GET_ITEM(args, 0));
    if (!items) return NULL;
    while (!PyErr_Occurred() && (item = PyIter_Next(items))) {
        if ((rect = pgRect_FromObject(item, &scratch))) present(screen, rect);
        else if (item != Py_None) PyErr_SetString(PyExc_ValueError, "update needs rectangles");
        Py_DECREF(item);
    }
    Py_DECREF(items);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *get_surface(PyObject *module, PyObject *unused) {
    PyObject *screen = (PyObject *)pg_GetDefaultWindowSurface();
    return Py_NewRef(screen ? screen : Py_None);
}

/* As on the desktop, every call returns the same Surface object. As under pygbag, all arguments
   but the size are ignored. */
static PyObject *set_mode(PyObject *module, PyObject *args, PyObject *keywords) {
    static char *names[] = {"size", "flags", "depth", "display", "vsync", NULL};
    int width, height, ignored;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "(ii)|iiii", names, &width, &height, &ignored,
                                     &ignored, &ignored, &ignored))
        return NULL;
    if (width < 0 || height < 0 || width > STRIP_PIXELS)
        return PyErr_Format(pgExc_SDLError, "Cannot set a mode of %d by %d", width, height);
    SDL_Surface *pixels =
        SDL_CreateRGBSurfaceWithFormat(0, SDL_max(width, 1), SDL_max(height, 1), 32, FORMAT);
    if (!pixels) return RAISE(pgExc_SDLError, SDL_GetError());

    pgSurfaceObject *screen = pg_GetDefaultWindowSurface();
    if (screen) {
        if (pgSurface_SetSurface(screen, pixels, 1)) return NULL;
    } else {
        if (!(screen = pgSurface_New(pixels))) return NULL;
        pg_SetDefaultWindowSurface(screen);
        pg_SetDefaultConvertFormat(FORMAT);
        Py_DECREF(screen);
    }
    canvas_is_stale = true;
    return get_surface(module, NULL);
}

static PyObject *nothing_to_do(PyObject *module, PyObject *unused) { Py_RETURN_NONE; }

PyMODINIT_FUNC PyInit_display(void) {
    static PyMethodDef methods[] = {
        {"init", nothing_to_do, METH_NOARGS},
        {"quit", nothing_to_do, METH_NOARGS},
        {"set_mode", (PyCFunction)set_mode, METH_VARARGS | METH_KEYWORDS},
        {"get_surface", get_surface, METH_NOARGS},
        {"flip", flip, METH_NOARGS},
        {"update", update, METH_VARARGS},
        {NULL},
    };
    static PyModuleDef module = {PyModuleDef_HEAD_INIT, "display", NULL, -1, methods};
    import_pygame_base();
    if (PyErr_Occurred()) return NULL;
    import_pygame_rect();
    if (PyErr_Occurred()) return NULL;
    import_pygame_surface();
    return PyErr_Occurred() ? NULL : PyModule_Create(&module);
}
