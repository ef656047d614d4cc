export const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };
/** 1280 by 720 pixels at 200% zoom. */
export const PROJECTOR = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
