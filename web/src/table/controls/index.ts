import "./controls.css";

export { Dialogs } from "./Dialogs";
export { GameMenu } from "./GameMenu";
export { createInteraction, type Interaction, type Link, type Mark } from "./interaction";
export { MainButton } from "./MainButton";
export { Clocks, useHoldups } from "./People";
export { PhaseBar } from "./PhaseBar";
export { PromptBar } from "./PromptBar";
