export { releaseCommand, takeCommand } from "./command.ts";
export { listedPet, PETS } from "./kennel.ts";
export { dismissPet, petAppeared } from "./body.ts";
export { setToObey } from "./mind.ts";
export { newRepertoire, type Repertoire, teach } from "./repertoire.ts";
export { recordOf as petRecordOf } from "./kennel.ts";
export { restorePet } from "./summoning.ts";
