/** What some supported browser lacks with no harm done, by the reason. Names are as reported. */
const REASONS: Record<string, string[]> = {
  "It is a nicety, and a page looks right without it.": [
    "-webkit-tap-highlight-color",
    "-webkit-touch-callout",
    "cursor",
    "forced-color-adjust",
    "overflow-clip-margin",
    "scrollbar-width",
    "text-wrap",
  ],
  "The caller first asks whether it is there.": [
    ".createWritable",
    ".getLayoutMap",
    ".moveBefore",
    ".requestPermission",
    "DeviceOrientationEvent",
    "navigator.audioSession",
    "Symbol.dispose",
  ],
  "The caller catches the error, and only that feature goes.": ["navigator.vibrate"],
  "Three calls it only with a WebGL extension that it has found.": [
    ".clipControlEXT",
    ".multiDrawArraysWEBGL",
    ".multiDrawElementsWEBGL",
  ],
  "It is in a part of a library that is never run: WebXR, HTML textures or WebTransport.": [
    ".getCameraImage",
    ".getDepthInformation",
    ".getElementImageDefaultSize",
    ".getJointPose",
    ".getPose",
    ".getViewerPose",
    ".getViewSubImage",
    ".makeXRCompatible",
    ".requestPaint",
    ".requestReferenceSpace",
    ".updateRenderState",
    "WebTransport",
    "XRWebGLLayer",
  ],
  "It is a library's own method, which shares a browser's name.": [
    ".build",
    ".isVisible",
    ".renderStart",
    "Iterator.join",
  ],
};

export const ALLOWED = new Set(Object.values(REASONS).flat());
