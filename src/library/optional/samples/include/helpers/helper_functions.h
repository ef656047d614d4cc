// A stand-in for the CUDA samples' header of this name.
#pragma once
#include <helpers/helper_image.h>
#include <helpers/helper_string.h>
#include <helpers/helper_timer.h>
