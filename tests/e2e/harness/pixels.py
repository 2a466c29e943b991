"""Helpers for working out what a picture should be."""
import io

import numpy as np
from PIL import Image

DEFAULT_SIZE = 32


def to_linear(encoded):
    encoded = np.asarray(encoded, float)
    return np.where(encoded <= 0.04045, encoded / 12.92, ((np.maximum(encoded, 0) + 0.055) / 1.055) ** 2.4)


def to_srgb(linear):
    linear = np.asarray(linear, float)
    return np.where(linear <= 0.0031308, linear * 12.92, 1.055 * np.maximum(linear, 0) ** (1 / 2.4) - 0.055)


def unity_uv(size=DEFAULT_SIZE):
    """Unity's u and v at each pixel of the default quad, or of the screen: v is 0 at the bottom."""
    width, height = np.broadcast_to(size, 2)
    return np.meshgrid((np.arange(width) + 0.5) / width, 1 - (np.arange(height) + 0.5) / height)


def rgb(r, g, b):
    """A picture from three channels, each an array or a number."""
    return np.stack(np.broadcast_arrays(r, g, b), axis=-1).astype(float)


def png(pixels):
    """The bytes of a PNG file, from a uint8 array."""
    file = io.BytesIO()
    Image.fromarray(np.asarray(pixels, np.uint8)).save(file, "PNG")
    return file.getvalue()


def assert_pixels(actual, expected, tolerance=0.01, share=1.0, case=""):
    """At least `share` of the pixels are within `tolerance` of `expected` (a picture or a colour) in each channel."""
    __tracebackhide__ = True
    actual = np.atleast_2d(actual)
    expected = np.broadcast_to(expected, actual.shape)
    assert actual.size, "there are no pixels to compare"
    error = np.nan_to_num(np.abs(actual - expected), nan=np.inf).max(axis=-1)
    worst = np.unravel_index(error.argmax(), error.shape)
    assert np.mean(error <= tolerance) >= share, (
        f"{case and case + ': '}{np.mean(error > tolerance):.1%} of the pixels are off by more than {tolerance}; "
        f"the worst, at {worst}, is {actual[worst].round(4)} and should be {expected[worst].round(4)}")
