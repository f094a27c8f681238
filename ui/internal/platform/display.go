package platform

// #include "glfw.h"
import "C"

import (
	"image"
	"os"
	"runtime"
	"unsafe"

	rl "github.com/gen2brain/raylib-go/raylib"
)

// The smallest window, and the usual one on a 96 DPI monitor.
const (
	minWidth, minHeight     = 640, 480
	usualWidth, usualHeight = 1280, 800
)

// connect starts GLFW ahead of raylib, so that the monitor can be measured
// before the window is made.
func connect() bool {
	try := func(platform C.int) bool {
		C.glfwInitHint(C.GLFW_PLATFORM, platform)
		return C.glfwInit() != 0
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return try(C.GLFW_ANY_PLATFORM)
	}
	// Left to choose, GLFW probes Wayland, whose library complains aloud. X11
	// goes first because there every desktop gives a title bar and an icon.
	return os.Getenv("DISPLAY") != "" && try(C.GLFW_PLATFORM_X11) ||
		os.Getenv("WAYLAND_DISPLAY") != "" && os.Getenv("XDG_RUNTIME_DIR") != "" && try(C.GLFW_PLATFORM_WAYLAND)
}

// startSize returns the size asked for, or else one that suits the main monitor.
func startSize(asked image.Point) image.Point {
	if asked.X > 0 && asked.Y > 0 {
		return asked
	}
	monitor := C.glfwGetPrimaryMonitor()
	if monitor == nil {
		return image.Pt(usualWidth, usualHeight)
	}
	var width, height C.int
	C.glfwGetMonitorWorkarea(monitor, nil, nil, &width, &height)
	scale := C.float(1)
	if p := C.glfwGetPlatform(); p != C.GLFW_PLATFORM_COCOA && p != C.GLFW_PLATFORM_WAYLAND {
		C.glfwGetMonitorContentScale(monitor, &scale, nil) // window coordinates are pixels here
	}
	return fit(image.Pt(int(width), int(height)), float64(scale))
}

// fit scales the usual size, keeping its shape, and leaves room in the work
// area for a title bar.
func fit(area image.Point, scale float64) image.Point {
	const share = 0.92
	scale = min(scale, share*float64(area.X)/usualWidth, share*float64(area.Y)/usualHeight)
	return image.Pt(max(minWidth, int(usualWidth*scale)), max(minHeight, int(usualHeight*scale)))
}

// measure catches up with a window that was moved, resized or rescaled.
func (w *Window) measure() {
	w.reshaped = false
	var width, height, points C.int
	var scale C.float
	C.glfwGetFramebufferSize(w.handle, &width, &height)
	C.glfwGetWindowSize(w.handle, &points, nil)
	C.glfwGetWindowContentScale(w.handle, &scale, nil)
	if width == 0 || height == 0 { // minimised, on Windows
		return
	}
	if int(width) != w.width || int(height) != w.height || float64(scale) != w.density {
		w.damaged = true
	}
	w.width, w.height, w.density = int(width), int(height), float64(scale)
	w.pointsPerPixel = float64(points) / float64(width)

	// The window may have moved under a pointer that lay still.
	var x, y C.double
	C.glfwGetCursorPos(w.handle, &x, &y)
	w.pointerX, w.pointerY = float64(x), float64(y)

	if _, mode := monitor(); mode != nil {
		w.pacer.rate = int(mode.refreshRate)
	}
}

// monitor returns the monitor that the window is on and its mode, or nils.
func monitor() (*C.GLFWmonitor, *C.GLFWvidmode) {
	var count C.int
	first := C.glfwGetMonitors(&count)
	i := rl.GetCurrentMonitor()
	if i >= int(count) {
		return nil, nil
	}
	m := unsafe.Slice(first, count)[i]
	return m, C.glfwGetVideoMode(m)
}

// ToggleFullscreen fills the monitor without changing its mode, or returns to a window.
func (w *Window) ToggleFullscreen() {
	w.reshaped = true
	if C.glfwGetWindowMonitor(w.handle) != nil {
		r := w.windowed
		C.glfwSetWindowMonitor(w.handle, nil, C.int(r.Min.X), C.int(r.Min.Y), C.int(r.Dx()), C.int(r.Dy()), C.GLFW_DONT_CARE)
		return
	}
	m, mode := monitor()
	if mode == nil {
		return
	}
	var x, y, width, height C.int
	C.glfwGetWindowPos(w.handle, &x, &y)
	C.glfwGetWindowSize(w.handle, &width, &height)
	w.windowed = image.Rect(int(x), int(y), int(x+width), int(y+height))
	C.glfwSetWindowMonitor(w.handle, m, 0, 0, mode.width, mode.height, mode.refreshRate)
}
