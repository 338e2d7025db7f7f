/** Every page of the portal, and who may have it. */
import { characters } from "./pages/characters.tsx";
import { connect } from "./pages/connect.tsx";
import { front } from "./pages/front.tsx";
import { logIn, loginForm, logOut } from "./pages/login.tsx";
import { online } from "./pages/online.tsx";
import { changePassword, passwordForm } from "./pages/password.tsx";
import { register, registrationForm } from "./pages/register.tsx";
import { actAsStaff, staffQueue, staffTicket } from "./pages/staff.tsx";
import { actAsOwner, fileTicket, ownTicket, ownTickets, ticketForm } from "./pages/tickets.tsx";
import { type Route, route } from "./route.ts";

export const ROUTES: readonly Route[] = [
  route("GET", "/", "anyone", front),
  route("GET", "/online", "anyone", online),
  route("GET", "/connect", "anyone", connect),
  route("GET", "/register", "anyone", registrationForm),
  route("POST", "/register", "anyone", register),
  route("GET", "/login", "anyone", loginForm),
  route("POST", "/login", "anyone", logIn),
  route("POST", "/logout", "anyone", logOut),
  route("GET", "/characters", "member", characters),
  route("GET", "/password", "member", passwordForm),
  route("POST", "/password", "member", changePassword),
  route("GET", "/tickets", "member", ownTickets),
  route("GET", "/tickets/new", "member", ticketForm),
  route("POST", "/tickets/new", "member", fileTicket),
  route("GET", "/tickets/:id", "member", ownTicket),
  route("POST", "/tickets/:id", "member", actAsOwner),
  route("GET", "/staff", "staff", staffQueue),
  route("GET", "/staff/:id", "staff", staffTicket),
  route("POST", "/staff/:id", "staff", actAsStaff),
];
