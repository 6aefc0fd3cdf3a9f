export { Art, paint, tones } from "./Art";
export { Card, CardBack } from "./Card";
export { faceNamed, forgetCards, useCardInfo } from "./info";
export { ManaSymbol, ManaText } from "./ManaText";
export { hidePreview, previewProps, type Previewed } from "./Preview";
