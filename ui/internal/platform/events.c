#include "_cgo_export.h"

// Each of GLFW's setters takes a window and a function, and returns the function that it replaces.
#define LISTEN(setter, callback) \
	extern __typeof__(&callback) setter(GLFWwindow *, __typeof__(&callback)); \
	setter(window, callback)

void listenTo(GLFWwindow *window) {
	LISTEN(glfwSetCursorPosCallback, onPointer);
	LISTEN(glfwSetCursorEnterCallback, onEnter);
	LISTEN(glfwSetMouseButtonCallback, onButton);
	LISTEN(glfwSetScrollCallback, onScroll);
	LISTEN(glfwSetKeyCallback, onKey);
	LISTEN(glfwSetCharCallback, onChar);
	LISTEN(glfwSetDropCallback, onDrop);
	LISTEN(glfwSetWindowFocusCallback, onFocus);
	LISTEN(glfwSetWindowIconifyCallback, onMinimise);
	LISTEN(glfwSetWindowCloseCallback, onClose);
	LISTEN(glfwSetWindowRefreshCallback, onExpose);
	LISTEN(glfwSetWindowSizeCallback, onReshape);
	LISTEN(glfwSetWindowPosCallback, onReshape);
	LISTEN(glfwSetWindowContentScaleCallback, onRescale);
}
