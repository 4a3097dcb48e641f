export { RoomShow } from "./RoomShow";
export { TableShow } from "./TableShow";
